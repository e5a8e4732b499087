/**
 * The bytes that the build gzipped, and may then have written in base64.
 * @param {ArrayBuffer | string} payload
 */
export async function unpacked(payload) {
  const bytes = typeof payload === "string" ? decoded(payload) : payload;
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** @param {string} base64 */
function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
