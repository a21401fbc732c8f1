import type { StreamableFile } from '@nestjs/common';
import type { Paper } from '../documents/paper.js';
import { renderPdf } from '../documents/pdf.js';
import { download } from './download.js';

export async function pdfDownload(paper: Paper): Promise<StreamableFile> {
  const name = paper.title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 100);
  return download(await renderPdf(paper), 'application/pdf', `${name}.pdf`);
}
