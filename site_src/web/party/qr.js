import { encode } from "uqr";
import { element } from "../page/dom.js";

// Past this a code is too fine for one phone to read off another.
const MOST_CHARACTERS = 2000;
const PIXELS = 6;

/**
 * A link as a picture, or nothing if it is too long for one.
 * @param {string} link
 */
export function qrCode(link) {
  if (link.length > MOST_CHARACTERS) return undefined;
  const { data, size } = encode(link, { ecc: "L", boostEcc: true, border: 4 });
  const side = String(size * PIXELS);
  const label = "The link as a QR code";
  const canvas = element("canvas", { width: side, height: side, role: "img", "aria-label": label });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "#000" : "#fff";
      pen.fillRect(x * PIXELS, y * PIXELS, PIXELS, PIXELS);
    }
  }
  return canvas;
}
