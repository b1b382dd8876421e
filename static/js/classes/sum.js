// Adds up a table's points or weights as they are typed. An empty field counts as its placeholder.

for (const output of document.querySelectorAll("tfoot output")) {
  const table = output.closest("table");
  const addUp = () => {
    const fields = [...table.querySelectorAll("[data-times]")];
    const sum = fields.reduce((sofar, field) => sofar + (field.value || field.placeholder) * field.dataset.times, 0);
    output.value = Math.round(sum * 100) / 100;
  };
  table.addEventListener("input", addUp);
  addUp();
  table.tFoot.hidden = false;
}
