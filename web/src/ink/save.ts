import { download } from "../ui/download";
import { Drawing } from "./drawing";
import { paperHeight, paperWidthIn } from "./layout";
import type { InkLog } from "./log";
import { cssColour, newLayer, PAPER_COLOUR, paintedAt } from "./painter";
import { decode } from "./wire";

const SHEET_HEIGHT = 1200;
/** Under the largest canvas that an iPad will make. */
const WIDEST_PICTURE = 4000;

/** Downloads the drawing as `name`.png, with every sheet that has something on it. */
export function savePicture(log: InkLog, name: string): void {
  const sheets = new Drawing(decode(log.bytes)).sheets.filter((sheet) => !sheet.blank);
  const columns = Math.ceil(Math.sqrt(sheets.length)) || 1;
  const width = paperWidthIn(WIDEST_PICTURE / columns, SHEET_HEIGHT);
  const height = paperHeight(width);

  const picture = newLayer();
  picture.canvas.width = columns * width;
  picture.canvas.height = (Math.ceil(sheets.length / columns) || 1) * height;
  picture.fillStyle = cssColour(PAPER_COLOUR);
  picture.fillRect(0, 0, picture.canvas.width, picture.canvas.height);
  picture.strokeStyle = "#bbb";
  sheets.forEach((sheet, index) => {
    const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
    const painter = paintedAt(width, sheet.marks);
    for (const canvas of painter.canvases) picture.drawImage(canvas, left, top);
    painter.release();
    if (sheets.length > 1) picture.strokeRect(left, top, width, height);
  });

  picture.canvas.toBlob((blob) => blob && download(blob, `${name}.png`));
}
