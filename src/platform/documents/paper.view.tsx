import type { Block, Paper } from './paper.js';

/** A paper on the screen, as it will print. */
export function PaperView({ paper: { letterhead, blocks } }: { paper: Paper }) {
  return (
    <article class="paper">
      <header>
        <strong>{letterhead[0]}</strong>
        <p class="hint">{letterhead.slice(1).join('\n')}</p>
      </header>
      {blocks.map(shown)}
    </article>
  );
}

function shown(block: Block) {
  if ('title' in block) return <h2>{block.title}</h2>;
  if ('heading' in block) return <h3>{block.heading}</h3>;
  if ('text' in block)
    return <p class={block.look === 'small' ? 'hint' : undefined}>{block.text}</p>;
  if ('notice' in block) return <p class="notice">{block.notice}</p>;
  const rows =
    'facts' in block
      ? block.facts.filter(([, value]) => value)
      : 'table' in block
        ? block.table.rows
        : [];
  return (
    <dl class="facts">
      {rows.map(([first, ...rest]) => (
        <div>
          <dt>{first}</dt>
          <dd>{rest.filter(Boolean).join(' · ')}</dd>
        </div>
      ))}
    </dl>
  );
}
