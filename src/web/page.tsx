import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { VisitContext } from './visit.js';

interface PageProps {
  title: string;
  town?: string;
  scripts?: string[];
  children: ComponentChildren;
}

export function Page({ title, town, scripts = [], children }: PageProps) {
  const { practice } = useContext(VisitContext);
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} - Spillway`}</title>
        <link rel="icon" href="/assets/mark.svg" />
        <link rel="stylesheet" href="/assets/spillway.css" />
        {scripts.map((script) => (
          <script type="module" src={`/assets/${script}.js`} />
        ))}
      </head>
      <body>
        <header class="masthead">
          <div class="column">
            <a class="brand" href="/report">
              <img src="/assets/mark.svg" alt="" width="28" height="28" />
              {town ? `${town} spill reporting` : 'Spill reporting'}
            </a>
          </div>
        </header>
        {practice && <PracticeBanner />}
        <main class="column">{children}</main>
        <footer class="column">Spillway is not 911. It alerts the town's own departments.</footer>
      </body>
    </html>
  );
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
