import { CHEMTREC, type Guide, listSubstances } from '../../materials/substances/guide.js';
import { useLanguage, useSay } from '../../platform/web/translation.js';
import {
  linkToGuide,
  nameSubstance,
  spellAlternatives,
  spellReportable,
} from '../messages/substance.js';

/** Each substance that the report names, with its guide and CHEMTREC one tap away. */
export function SubstancePanel({ guide }: { guide: Guide | null }) {
  const [say, language] = [useSay(), useLanguage()];
  if (!guide) return null;
  return (
    <div class="card substances">
      {listSubstances(guide).map((it) => {
        const [alternatives, reportable] = [
          spellAlternatives(it, language),
          spellReportable(it, language),
        ];
        return (
          <p>
            <strong>{`${nameSubstance(it, language)}.`}</strong>{' '}
            <a href={linkToGuide(it)} target="_blank" rel="noreferrer">
              {it.guide
                ? say(`Open ERG guide ${it.guide}`, `Abrir la guía ${it.guide} de la GRE`)
                : say('Look up its guide', 'Consultar su guía')}
            </a>
            .{alternatives && ` ${alternatives}.`}
            {reportable &&
              ` ${say('Federal reportable quantity', 'Cantidad notificable federal')}: ${reportable}.`}
          </p>
        );
      })}
      <p>
        <a href={`tel:${CHEMTREC}`}>
          {say('Call', 'Llamar a')} CHEMTREC, <span class="whole">{CHEMTREC}</span>
        </a>
      </p>
    </div>
  );
}
