import { casePage } from '../platform/ledger/case-kind.js';

export function CaseLink({ reference }: { reference: string }) {
  return (
    <a class="whole" href={casePage(reference)}>
      {reference}
    </a>
  );
}
