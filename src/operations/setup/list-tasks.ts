// Each step from an empty folder to a live town: where it stands, and what to do next.

import { ContactTest } from '../../alerts/drills/drills.service.js';
import { DrillResult } from '../../alerts/drills/result.js';
import type { MailboxState } from '../../follow-up/mailbox/imap/mailbox-state.entity.js';
import { Channel } from '../../platform/outbox/delivery.entity.js';
import { SenderFault } from '../../platform/outbox/sender-fault.entity.js';
import { findAddressFault } from '../../platform/settings/public-address.js';
import { isLoopback } from '../../platform/settings/schema.js';
import { Settings } from '../../platform/settings/settings.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { capitalized, spellNumber, withFullStop } from '../../platform/text/plain-text.js';
import { KIND_TITLES } from '../../town/maps/layers/kinds.js';
import type { LayerKind } from '../../town/places/map-feature.js';
import { Town } from '../../town/rulebook/town.js';
import { BackupStatus } from '../backup/scheduled-backups.job.js';
import { SetupTest } from './setup-test.entity.js';
import { isOptional, type Task, type TaskId, TITLES } from './task.js';

export interface SetupFacts {
  settings: Settings;
  /** Null until one has been chosen. */
  town: Town | null;
  live: boolean;
  /** What is wrong with its contacts. */
  faults: string[];
  hasItContact?: boolean;
  layers: { kind: LayerKind; features: number }[];
  skipped: TaskId[];
  drill?: DrillResult | null;
  email?: ContactTest | null;
  telephone?: ContactTest | null;
  address?: SetupTest | null;
  monitoring?: SetupTest | null;
  replyAddress?: string;
  mailbox?: MailboxState | null;
  backups?: BackupStatus;
  /** Where a provider has since refused Spillway itself. */
  senderFaults?: SenderFault[];
}

type TaskState = Omit<Task, 'id'>;

const toSet = (what: string) => `In the file .env, set ${what}. Then restart Spillway.`;
const NO_TOWN: TaskState = { state: 'blocked', now: [], next: 'Choose your town first.' };

function details({ town }: SetupFacts): TaskState {
  if (!town) return { state: 'todo', now: [], next: 'Choose your town, and save its details.' };
  if (town.office) return { state: 'done', now: [`Letters carry the address ${town.office}`] };
  const next = 'Enter the office address and phone number, and check the business hours.';
  return { state: 'todo', now: ['Letters have no address to reply to.'], next };
}

function address({ settings, address: test }: SetupFacts): TaskState {
  const fault = findAddressFault(settings);
  if (fault) {
    const next = toSet(
      'PUBLIC_URL to the https address that leads here, such as https://spills.example.gov',
    );
    return { state: settings.isPublicUrlSet ? 'failing' : 'todo', now: [`${fault}.`], next };
  }
  const trial = isLoopback(settings.publicUrl)
    ? ' They open only on this machine, which suits a trial.'
    : '';
  const now = [`Links start with ${settings.publicUrl}.${trial}`];
  if (!test) return { state: 'todo', now, next: 'Test that it leads back to this Spillway.' };
  if (!test.problem) return { state: 'done', now };
  const next = 'Check the name’s DNS record, the certificate and the proxy. Then test it again.';
  return { state: 'failing', now: [...now, test.problem], next };
}

function sending(setUp: string, test: ContactTest | null | undefined, answer: string): TaskState {
  if (!test) return { state: 'todo', now: [setUp], next: 'Send yourself a test.' };
  const now = [
    setUp,
    'The last test:',
    ...test.lines.map((line) => withFullStop(capitalized(line))),
  ];
  if (test.failed) return { state: 'failing', now, next: 'Fix that, and send another test.' };
  if (test.answered) return { state: 'done', now };
  return test.over
    ? { state: 'todo', now, next: 'Send another test.' }
    : { state: 'waiting', now, next: answer };
}

function email(facts: SetupFacts): TaskState {
  const { town, settings, email: test, mailbox } = facts;
  const { mail } = settings;
  if (!mail)
    return {
      state: 'todo',
      now: ['No e-mail can be sent.'],
      next: `${toSet('MAIL_FROM and SMTP_URL')} For Microsoft 365, see the guide “Going live”.`,
    };
  if (!town) return NO_TOWN;
  const answer = 'Open the link in the test message, and press Acknowledge the drill.';
  const setUp = `E-mail is sent from ${mail.from}. ${replies(facts)}`;
  if (!mailbox?.problem) return sending(setUp, test, answer);
  const next = 'Check IMAP_URL, and that the account may use IMAP. Spillway goes on trying.';
  return { state: 'failing', now: [setUp, withFullStop(mailbox.problem)], next };
}

function replies({ settings, replyAddress: address, mailbox }: SetupFacts): string {
  if (!settings.mailbox) {
    const where = address
      ? `Replies go to ${address}, and staff must file them.`
      : 'Replies go back to that address, so someone must read it. To change that, add the office’s e-mail to the town details.';
    return `${where} For Spillway to read them itself, set IMAP_URL.`;
  }
  const how = mailbox?.problem ? 'cannot read' : mailbox?.readAt ? 'reads' : 'has yet to read';
  return `Replies go to ${settings.mailbox.address}, which Spillway ${how}.`;
}

function telephone({ town, settings: { twilio }, telephone: test }: SetupFacts): TaskState {
  if (!twilio) {
    const next = toSet('TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_FROM');
    return { state: 'todo', now: ['No call or text can be made or taken.'], next };
  }
  if (!town) return NO_TOWN;
  const answer = 'Answer the call and press 1. Check that the text arrives too.';
  return sending(`Calls and texts are set up, on ${spellPhone(twilio.from)}.`, test, answer);
}

function contacts({ town, live, faults, hasItContact }: SetupFacts): TaskState {
  if (!town) return NO_TOWN;
  if (live && faults.length === 0 && !hasItContact) {
    const now = [
      `${town.name} is live, but has no IT contact to tell when alerts do not get through.`,
    ];
    return { state: 'todo', now, next: 'Add an IT contact.' };
  }
  if (live && faults.length === 0) return { state: 'done', now: [`${town.name} is live.`] };
  if (live) return { state: 'failing', now: faults, next: 'Change the contacts or their hours.' };
  const now = ['No report alerts anyone yet.', ...faults];
  return {
    state: 'todo',
    now,
    next: 'Add each department’s contacts and an IT contact. Then press Go live.',
  };
}

function layers({ town, layers: loaded }: SetupFacts): TaskState {
  if (!town) return NO_TOWN;
  const now = loaded.map(
    ({ kind, features }) => `${KIND_TITLES[kind]}: ${spellNumber(features)} loaded.`,
  );
  const lacks = (...kinds: LayerKind[]) => !loaded.some(({ kind }) => kinds.includes(kind));
  if (lacks('street', 'address'))
    now.push('With no streets, a typed address cannot be placed on the map.');
  if (lacks('pipe')) now.push('With no pipes, a spill cannot be followed through the drains.');
  if (loaded.length > 0) return { state: 'done', now };
  const next = 'Import the town’s streets, catch basins, pipes and outfalls.';
  return { state: 'todo', now: ['Alerts cannot name the nearest drain.'], next };
}

function drill({ live, drill: last }: SetupFacts): TaskState {
  if (!live) return { state: 'blocked', now: [], next: 'Go live first.' };
  if (!last) return { state: 'todo', now: [], next: 'Warn the departments, and then run a drill.' };
  const [verdict = '', ...lines] = last.text.split('\n');
  if (last.passed) return { state: 'done', now: [verdict] };
  // The contacts page has every message. Here, those that left well would bury the rest.
  const now = lines.filter((line) => /^\S|FAILED|NOT SENT/.test(line)).map((line) => line.trim());
  if (!last.over)
    return {
      state: 'waiting',
      now: now.map((line) => line.replace('NO ANSWER', 'no answer yet')),
      next: 'One person in each department must answer.',
    };
  return { state: 'failing', now, next: 'Fix what failed, and run another drill.' };
}

function backups({ settings, backups: status }: SetupFacts): TaskState {
  if (!settings.backups)
    return { state: 'skipped', now: ['Nightly backups are turned off by BACKUP_DIR.'] };
  if (!status?.lastGoodAt && !status?.problem) {
    return {
      state: 'todo',
      now: ['No backup has been made with these settings yet.'],
      next: 'One is made each night. Make the first now.',
    };
  }
  if (status.problem)
    return { state: 'failing', now: [status.problem], next: 'Fix that, and back up again.' };
  return {
    state: 'done',
    now: [status.summary],
    next: 'Have that folder copied to another machine.',
  };
}

function monitoring({ settings, live, monitoring: test }: SetupFacts): TaskState {
  if (!settings.heartbeatUrl) {
    const next = `Make a check at a service that pages you when requests stop, such as Healthchecks.io. ${toSet('HEARTBEAT_URL to its address')}`;
    return { state: 'todo', now: ['Nobody would hear if this machine stopped.'], next };
  }
  if (!live)
    return { state: 'blocked', now: ['Practice sends no heartbeat.'], next: 'Go live first.' };
  if (!test) return { state: 'todo', now: [], next: 'Send a heartbeat.' };
  if (!test.problem) return { state: 'done', now: ['The monitor took the last heartbeat.'] };
  return { state: 'failing', now: [test.problem], next: 'Fix that, and send another.' };
}

const CHANNELS_OF: Partial<Record<TaskId, Channel[]>> = {
  email: ['email'],
  telephone: ['voice', 'sms'],
};

/** A test that passed last month says nothing of a secret that has since expired. */
function refusedBy(id: TaskId, { senderFaults = [] }: SetupFacts): TaskState | undefined {
  const faults = senderFaults.filter(({ channel }) => CHANNELS_OF[id]?.includes(channel));
  if (faults.length === 0) return undefined;
  const now = [...new Set(faults.map(({ problem }) => withFullStop(problem)))];
  return { state: 'failing', now, next: 'Fix that, and send another test.' };
}

const READERS = {
  details,
  address,
  email,
  telephone,
  contacts,
  layers,
  drill,
  backups,
  monitoring,
};

export function listTasks(facts: SetupFacts): Task[] {
  return (Object.keys(TITLES) as TaskId[]).map((id) => {
    const found = refusedBy(id, facts) ?? READERS[id](facts);
    const isSkipped =
      found.state === 'todo' && isOptional(id, facts.settings) && facts.skipped.includes(id);
    return isSkipped ? { id, state: 'skipped', now: found.now } : { id, ...found };
  });
}
