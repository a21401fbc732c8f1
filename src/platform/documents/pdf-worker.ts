import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { parentPort } from 'node:worker_threads';
import PDFDocument from 'pdfkit';
import type { Block, Paper } from './paper.js';

// PDF's built-in fonts have no Polish, Vietnamese or Russian letters.
const font = (name: string) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);
const [REGULAR, BOLD] = [font('DejaVuSans'), font('DejaVuSans-Bold')];
const [INK, SOFT, NAVY, LINE] = ['#14202b', '#4a5865', '#12344d', '#c5ced6'];
const MARGIN = 64;
const WIDTH = 612 - 2 * MARGIN;
const GAP = 10;

/** The document that is being laid out. They come one at a time. */
let pdf: PDFKit.PDFDocument;

const style = (size: number, face = REGULAR, color = INK) =>
  pdf.font(face).fontSize(size).fillColor(color);
/** Accents typed apart from their letters are joined to them, and a tab has no glyph. */
const printable = (text: string) => text.normalize('NFC').replaceAll('\t', '  ');
const rule = (color: string) =>
  pdf
    .moveTo(MARGIN, pdf.y)
    .lineTo(MARGIN + WIDTH, pdf.y)
    .lineWidth(0.5)
    .stroke(color);

function keepRoom(height: number): void {
  if (pdf.y + Math.min(height, 300) > pdf.page.maxY()) pdf.addPage();
}

function write(text: string, after = 8): void {
  pdf.text(printable(text), MARGIN, pdf.y, { width: WIDTH, lineGap: 2 });
  pdf.y += after;
}

/** The tallest cell is written last, so that it can run on over a page and take the row with it. */
function row(texts: string[], widths: number[], isBold: (column: number) => boolean): void {
  const total = widths.reduce((sum, width) => sum + width, 0);
  let x = MARGIN;
  const cells = texts.map((typed, column) => {
    const [text, width] = [printable(typed), ((widths[column] ?? 1) / total) * WIDTH];
    const face = isBold(column) ? BOLD : REGULAR;
    const height = style(9, face).heightOfString(text, { width: width - GAP });
    return { text, face, height, width: width - GAP, left: (x += width) - width };
  });
  cells.sort((a, b) => a.height - b.height);
  keepRoom((cells.at(-1)?.height ?? 0) + 8);
  const top = pdf.y + 4;
  for (const { text, face, left, width } of cells) style(9, face).text(text, left, top, { width });
  pdf.y += 4;
  rule(LINE);
}

function notice(words: string): void {
  const [text, options] = [printable(words), { width: WIDTH - 2 * GAP, lineGap: 2 }];
  const height = style(10.5, BOLD).heightOfString(text, options) + 2 * GAP;
  keepRoom(height);
  const top = pdf.y;
  pdf.rect(MARGIN, top, WIDTH, height).lineWidth(1.5).stroke(NAVY);
  pdf.text(text, MARGIN + GAP, top + GAP, options);
  pdf.y += 2 * GAP;
}

function bars(rows: [string, number, string][]): void {
  const most = Math.max(...rows.map(([, value]) => value), 1);
  for (const [label, value, words] of rows) {
    keepRoom(16);
    const [top, length] = [pdf.y, (value / most) * 200];
    pdf.rect(MARGIN + 170, top, length, 10).fill(NAVY);
    style(9).text(printable(label), MARGIN, top, { width: 165, height: 12, ellipsis: true });
    pdf.text(words, MARGIN + 176 + length, top, { lineBreak: false });
    pdf.y = top + 15;
  }
}

function draw(block: Block): void {
  if ('title' in block || 'heading' in block) {
    keepRoom(70);
    pdf.y += 6;
    style('title' in block ? 16 : 11.5, BOLD, NAVY);
    write('title' in block ? block.title : block.heading, 6);
  } else if ('text' in block) {
    if (block.look === 'small') style(8.5, REGULAR, SOFT);
    else style(10, block.look === 'bold' ? BOLD : REGULAR);
    write(block.text);
  } else if ('facts' in block) {
    for (const [label, value] of block.facts)
      if (value) row([label, value], [1, 2], (column) => column === 0);
    pdf.y += GAP;
  } else if ('table' in block) {
    const { columns, widths, rows } = block.table;
    row(columns, widths, () => true);
    for (const cells of rows) row(cells, widths, () => false);
    pdf.y += GAP;
  } else if ('photo' in block) {
    keepRoom(250);
    pdf.image(Buffer.from(block.photo), MARGIN, pdf.y, { fit: [WIDTH, 220] });
    pdf.y += 225;
    draw({ text: block.caption, look: 'small' });
  } else if ('notice' in block) notice(block.notice);
  else if ('bars' in block) bars(block.bars);
  else pdf.addPage();
}

function numberPages(paper: Paper): void {
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page).margins.bottom = 0;
    const top = pdf.page.height - 44;
    style(7.5, REGULAR, SOFT).text(printable(paper.footer), MARGIN, top, {
      width: WIDTH - 70,
      height: 30,
    });
    pdf.text(`Page ${page + 1} of ${count}`, MARGIN, top, { width: WIDTH, align: 'right' });
  }
}

function render(paper: Paper): Promise<Buffer> {
  pdf = new PDFDocument({
    size: 'LETTER',
    margin: MARGIN,
    font: REGULAR,
    bufferPages: true,
    lang: 'en-US',
    displayTitle: true,
    info: { Title: paper.title, Author: paper.letterhead[0], CreationDate: new Date(paper.date) },
  });
  const [name = '', ...lines] = paper.letterhead;
  style(13, BOLD, NAVY);
  write(name, 0);
  style(9, REGULAR, SOFT);
  write(lines.join('\n'), 6);
  rule(NAVY);
  pdf.y += 14;
  paper.blocks.forEach(draw);
  numberPages(paper);
  pdf.end();
  return buffer(pdf);
}

parentPort?.on('message', (paper: Paper) => {
  void render(paper).then((bytes) => parentPort?.postMessage(bytes));
});
