import { EventEmitter, once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export class MailServer extends EventEmitter {
  port = 0;
  received = [];
  /** The address of every RCPT TO, accepted or not. */
  attempts = [];
  /** How many more times it goes silent after MAIL FROM. */
  silences = 0;
  private plans = {};
  private server;

  async start() {
    this.server = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onMailFrom: (_address, _session, done) =>
        this.silences-- > 0 ? this.emit('silent') : done(),
      onRcptTo: ({ address }, _session, done) => {
        this.attempts.push(address);
        const code = this.plans[address]?.[0];
        done(code >= 400 ? refusal(this.plans[address].shift()) : undefined);
      },
      onData: async (stream, { envelope }, done) => {
        const to = envelope.rcptTo.map(({ address }) => address);
        this.received.push({ ...(await simpleParser(stream)), to });
        done();
      },
    });
    this.server.on('error', () => undefined);
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.server.address().port;
    return this;
  }

  stop() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  /** The codes with which a mailbox refuses its next messages. */
  plan(address, ...codes) {
    this.plans[address] = codes;
  }

  to(address) {
    return this.received.filter(({ to }) => to.includes(address));
  }
}

const refusal = (responseCode) => Object.assign(new Error('Not now'), { responseCode });
