import { Document, type PageProps } from '../../platform/web/page.js';

export function PermitsPage({ title, town, children }: PageProps & { town?: string }) {
  const masthead = (
    <div class="column brand-row">
      <a class="brand" href="/permits">
        <img src="/assets/mark.svg" alt="" width="28" height="28" />
        {town ? `${town} stormwater permits` : 'Stormwater permits'}
      </a>
    </div>
  );
  return <Document {...{ title, masthead, children }} styles={['actions']} kind="public" />;
}
