/** Reads on from the last row of each page. No connection is held while the reader catches up. */
export async function* pagesOf<Row>(read: (last?: Row) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let page = await read(); page.length > 0; page = await read(page.at(-1))) yield page;
}

export async function* mapped<Row, Item>(
  pages: AsyncIterable<Row[]>,
  change: (page: Row[]) => Item[] | Promise<Item[]>,
): AsyncGenerator<Item[]> {
  for await (const page of pages) yield await change(page);
}
