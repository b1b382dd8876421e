// Uploads the export of a real cluster. It is compressed on the way, because a large one is mostly white space.
// Safari before 16.4 and Firefox before 113 cannot compress, and send it as it is, within a lower limit.
const form = document.getElementById("import-form");
const status = form.querySelector("[role=status]");
const canCompress = "CompressionStream" in window;
const { largest, tooLarge, largestPlain, tooLargePlain } = form.dataset;
const limit = canCompress ? { bytes: largest, message: tooLarge } : { bytes: largestPlain, message: tooLargePlain };

const compress = (file) => new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();

function tell(content, failed) {
  status.className = failed ? "message error" : "message";
  Object.assign(status, content);
}

async function upload(file) {
  const body = canCompress ? await compress(file) : file;
  const type = canCompress ? "application/gzip" : "application/octet-stream";
  const headers = { "Content-Type": type, "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  const response = await fetch(form.action, { method: "POST", body, headers });
  return response.json();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [file] = form.elements.export.files;
  if (file.size > Number(limit.bytes)) return tell({ textContent: limit.message }, true);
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
