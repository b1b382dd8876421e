// Uploads the export of a real cluster. It is compressed on the way, because a large one is mostly white space.
const form = document.getElementById("import-form");
const status = form.querySelector("[role=status]");

function tell(content, failed) {
  status.className = failed ? "message error" : "message";
  Object.assign(status, content);
}

async function upload(file) {
  const body = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const headers = { "Content-Type": "application/gzip", "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  const response = await fetch(form.action, { method: "POST", body, headers });
  return response.json();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [file] = form.elements.export.files;
  if (file.size > Number(form.dataset.largest)) return tell({ textContent: form.dataset.tooLarge }, true);
  tell({ textContent: form.dataset.working }, false);
  form.elements.send.disabled = true;
  try {
    const { url, html } = await upload(file);
    if (url) location.assign(url);
    else tell({ innerHTML: html }, true);
  } catch {
    tell({ textContent: form.dataset.failed }, true);
  }
  form.elements.send.disabled = false;
});
