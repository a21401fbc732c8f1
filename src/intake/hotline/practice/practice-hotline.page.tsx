import { Choices, Form, Hidden, Input, Select } from '../../../platform/web/forms/form.js';
import { byName } from '../../../platform/web/forms/options.js';
import { Page } from '../../../platform/web/page.js';
import type { Town } from '../../../town/rulebook/town.js';
import type { Turn } from '../calls/prompt.js';

/** Dispatch's is the number on the practice call list. */
export const PRACTICE_PHONES = {
  resident: { label: 'A resident', number: '+14135550177' },
  dispatch: { label: 'Dispatch', number: '+14135550101' },
};

interface Props {
  towns: Town[];
  town?: string;
  phone?: string;
  transcript: string[];
  call?: { sid: string; turn: Turn };
}

const ACTION = '/practice/hotline#now';

export function PracticeHotlinePage({ towns, town, phone = 'resident', transcript, call }: Props) {
  const values = {
    town: town ?? towns[0]?.id,
    phone,
    transcript: transcript.join('\n'),
    ...(call && {
      sid: call.sid,
      ...call.turn,
      silences: String(call.turn.silences),
      keypad: String(call.turn.keypad),
    }),
  };
  return (
    <Page title="Try the hotline">
      <h1>Try the hotline</h1>
      <p>
        Type what you would say or press. It is the same hotline that answers a real phone, and its
        alerts go to the <a href="/practice">practice inbox</a>.
      </p>
      <ol class="transcript">
        {transcript.map((line, index) => (
          <li
            class={line.startsWith('You:') ? 'message mine' : 'message'}
            id={index === transcript.length - 1 ? 'now' : undefined}
          >
            {line}
          </li>
        ))}
      </ol>
      <Form action={ACTION} state={{ values, errors: [] }}>
        <Hidden name="transcript" />
        {call ? <OnCall /> : <Idle towns={towns} />}
      </Form>
    </Page>
  );
}

function OnCall() {
  return (
    <>
      {['town', 'sid', 'question', 'language', 'silences'].map((name) => (
        <Hidden name={name} />
      ))}
      <Input
        name="words"
        label="Your answer"
        hint="Digits alone are key presses. Leave it empty to stay silent."
        autofocus
      />
      <p class="buttons">
        <button class="button" name="move" value="answer">
          Answer
        </button>
        <button class="button secondary" name="move" value="hang-up">
          Hang up
        </button>
      </p>
    </>
  );
}

function Idle({ towns }: { towns: Town[] }) {
  return (
    <>
      <Select name="town" label="Town" options={byName(towns)} />
      <Choices
        name="phone"
        label="Whose phone are you holding?"
        options={Object.entries(PRACTICE_PHONES).map(([id, { label }]) => [id, label])}
      />
      <Input
        name="words"
        label="A text"
        hint="Such as “oil in the brook”, or from Dispatch, “ACK”."
      />
      <p class="buttons">
        <button class="button" name="move" value="text">
          Send the text
        </button>
        <button class="button secondary" name="move" value="ring">
          Call the hotline
        </button>
      </p>
    </>
  );
}
