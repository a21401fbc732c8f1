import type { ComponentChildren } from 'preact';
import { useVisit } from './visit.js';

interface PageProps {
  title: string;
  /** Names of files in `assets/`, without their endings. */
  scripts?: string[];
  styles?: string[];
  children: ComponentChildren;
}

type DocumentProps = PageProps & { kind: 'public' | 'staff'; masthead: ComponentChildren };

export function Document({
  title,
  scripts = [],
  styles = [],
  kind,
  masthead,
  children,
}: DocumentProps) {
  const { practice, language = 'en' } = useVisit();
  return (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} - Spillway`}</title>
        <link rel="icon" href="/assets/mark.svg" />
        {['spillway', ...styles].map((style) => (
          <link rel="stylesheet" href={`/assets/${style}.css`} />
        ))}
        {scripts.map((script) => (
          <script type="module" src={`/assets/${script}.js`} />
        ))}
      </head>
      <body class={kind}>
        <header class="masthead">{masthead}</header>
        {practice && <PracticeBanner />}
        <main class="column">{children}</main>
        <footer class="column">Spillway is not 911. It alerts the town's own departments.</footer>
      </body>
    </html>
  );
}

/** A page for the public, or for someone with a private link. */
export function Page({ town, ...page }: PageProps & { town?: string }) {
  const masthead = (
    <div class="column">
      <a class="brand" href="/report">
        <img src="/assets/mark.svg" alt="" width="28" height="28" />
        {town ? `${town} spill reporting` : 'Spill reporting'}
      </a>
    </div>
  );
  return <Document {...page} kind="public" masthead={masthead} />;
}

function PracticeBanner() {
  return (
    <aside class="practice" aria-label="Practice mode">
      <p class="column">
        <strong>Practice mode: no department was told</strong> of any report made here.{' '}
        <a href="/practice">See the practice inbox</a>
      </p>
    </aside>
  );
}

export function Call911() {
  return (
    <div class="call-911">
      <p>
        <strong>Call 911 first</strong> if anyone is in danger, or for oil, fuel or chemicals.
      </p>
      <a class="button danger" href="tel:911">
        Call 911
      </a>
    </div>
  );
}
