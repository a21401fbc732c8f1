import { Body, Get, HttpCode, Post } from '@nestjs/common';
import { PublicPages } from '../../../platform/auth/access.guard.js';
import { LANGUAGES } from '../../../platform/text/language.js';
import { unguessable } from '../../../platform/text/secrets.js';
import { OneOf, RequiredText, Text } from '../../../platform/web/fields.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { CallReports } from '../calls/call-reports.service.js';
import { Interview } from '../calls/interview.service.js';
import { buildTurn } from '../calls/prompt.js';
import { QUESTIONS } from '../calls/questions.js';
import { Lines } from '../lines.service.js';
import { Texts } from '../texts/texts.service.js';
import { PRACTICE_PHONES, PracticeHotlinePage } from './practice-hotline.page.js';

class Move {
  @RequiredText('Choose the town.') town!: string;
  @OneOf(['ring', 'answer', 'hang-up', 'text']) move?: string;
  @OneOf(Object.keys(PRACTICE_PHONES)) phone?: keyof typeof PRACTICE_PHONES;
  @Text() sid?: string;
  @Text() words?: string;
  @Text() transcript?: string;
  @OneOf([...QUESTIONS, 'staffed']) question?: string;
  @OneOf(LANGUAGES) language?: string;
  @Text() silences?: string;
  @Text() keypad?: string;
}

/** The real hotline, driven from a page in place of Twilio. */
@PublicPages('practice/hotline')
export class PracticeHotlineController {
  constructor(
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly lines: Lines,
    private readonly interview: Interview,
    private readonly calls: CallReports,
    private readonly texts: Texts,
  ) {}

  @Get()
  async show() {
    await this.directory.requirePractice();
    return <PracticeHotlinePage towns={this.rulebook.towns} transcript={[]} />;
  }

  @Post()
  @HttpCode(200)
  async play(@Body() input: Move) {
    await this.directory.requirePractice();
    const { move, phone = 'resident', words = '', sid = unguessable() } = input;
    const line = await this.lines.of(this.directory.town(input.town).id);
    const { number: sender } = PRACTICE_PHONES[phone];
    const transcript = input.transcript?.split('\n') ?? [];
    const page = { towns: this.rulebook.towns, town: line.town.id, transcript };

    if (move === 'text') {
      const text = { sid: unguessable(), sender, line, body: words, media: [] };
      transcript.push(
        `You: ${words}`,
        `Hotline: ${(await this.texts.receive(text)) ?? '(no reply)'}`,
      );
      return <PracticeHotlinePage {...page} phone={phone} />;
    }
    if (move === 'hang-up') {
      const receipt = await this.calls.end(sid);
      transcript.push(
        'You: (hung up)',
        `Result: ${receipt ? `report ${receipt.reference}` : 'no report'}`,
      );
      return <PracticeHotlinePage {...page} />;
    }

    const answer = /^[\d*#]+$/.test(words)
      ? { digits: words.replace('#', '') }
      : { speech: words || undefined };
    if (move === 'answer') transcript.push(`You: ${words || '(silence)'}`);
    const { say, ask } = await (move === 'answer'
      ? this.interview.hear(sid, buildTurn({ ...input }), answer)
      : this.interview.begin(sid, line, sender));
    transcript.push(`Hotline: ${[...say, ...(ask?.say ?? [])].map(({ text }) => text).join(' ')}`);
    return <PracticeHotlinePage {...page} call={ask && { sid, turn: ask.turn }} />;
  }
}
