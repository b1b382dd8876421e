import { post } from "../autosave.js";

/** Gives candidates for the word being typed. They change nothing, so they need not wait their turn. */
export async function complete(fields) {
  const { json } = await post(location.href, new URLSearchParams({ action: "complete", ...fields }));
  return json?.options ?? [];
}
