// Shows the mark once it is there. It asks ever more rarely, as a whole class may be waiting.

const { url } = document.getElementById("grading").dataset;

for (let wait = 1000; ; wait = Math.min(wait * 2, 10_000)) {
  await new Promise((resolve) => setTimeout(resolve, wait));
  const answer = await fetch(url).then((response) => response.json()).catch(() => ({}));
  if (answer.grading === false) break;
}
location.reload();
