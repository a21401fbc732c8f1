import { Between } from './fields.js';

const PAGE_SIZE = 200;

export class PageQuery {
  @Between(1, 100_000, { description: `From 1. Each but the last has ${PAGE_SIZE}.` })
  page?: number;
}

export function toSlice({ page = 1 }: PageQuery) {
  return { skip: (Math.floor(page) - 1) * PAGE_SIZE, take: PAGE_SIZE };
}

export function OlderLink({ page = 1, shown }: PageQuery & { shown: number }) {
  if (shown < PAGE_SIZE) return null;
  return (
    <p>
      <a href={`?page=${Math.floor(page) + 1}`}>Older ones</a>
    </p>
  );
}
