// Faults to plant in the compiled rules, each with the promises that should be found broken.
import { register } from 'node:module';

export const FAULTS = {
  'no-call-for-a-correction': [
    'rules/changes.js',
    'outdatesCall(content, before))',
    'false)',
    [1, 4],
  ],
  'news-waits-for-no-send': [
    'rules/changes.js',
    'recipient.notBefore = null',
    'recipient.leasedUntil = null',
    [1, 4],
  ],
  'an-injury-is-not-grave': [
    'rules/changes.js',
    'if (putsLifeAtRisk(content, before))',
    'if (false)',
    [1, 2, 3],
  ],
  'the-list-runs-out-quietly': ['rules/escalation.js', 'if (alert.practice) {', 'if (true) {', [2]],
  'timers-freeze-with-the-clock': ['rules/advance.js', '    undoClockChange(state);', '', [2]],
  'any-answer-covers-all': [
    'rules/answers.js',
    'revision < state.incident.urgentRevision',
    'false',
    [3],
  ],
  'a-ringing-call-counts-as-heard': [
    'rules/sends.js',
    "recipient.channel !== 'voice' || outcome.callOver",
    'true',
    [3],
  ],
  'a-stand-down-rings-nobody': [
    'rules/owed.js',
    "channel === 'voice' ? ringRevision : revision",
    "channel === 'voice' ? 1 : revision",
    [1, 4],
  ],
  'a-duplicate-is-told-nothing-more': [
    'rules/linked-reports.js',
    '        announce(state);',
    '',
    [1, 4],
  ],
  'removal-is-ignored': ['rules/contacts.js', 'recipient.removedAt ??= state.now;', '', [5]],
  'replacements-are-left-out': ['rules/advance.js', 'bringInReplacements(state, alert);', '', [5]],
  'the-least-grave-goes-first': [
    'rules/phone-plan.js',
    'weigh(b) - weigh(a)',
    'weigh(a) - weigh(b)',
    [6],
  ],
};

/** Call it before the rules are imported. */
export function plant(name) {
  if (!FAULTS[name])
    throw new Error(`No such fault. Choose from: ${Object.keys(FAULTS).join(', ')}`);
  register(import.meta.url, { data: name });
}

// The rest are the module hooks that `register` runs.
let planted;

export function initialize(name) {
  planted = FAULTS[name];
}

export async function load(url, context, next) {
  const loaded = await next(url, context);
  const [file, right, wrong] = planted;
  if (!url.endsWith(`/alerts/${file}`)) return loaded;
  const source = String(loaded.source);
  if (!source.includes(right)) throw new Error(`${file} no longer has: ${right}`);
  return { ...loaded, source: source.replace(right, wrong) };
}
