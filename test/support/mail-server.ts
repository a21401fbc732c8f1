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
  /** Where it keeps a client waiting until `answer`: at the 'greeting', or a message's 'end'. */
  slowAt = null;
  private waiting = [];
  private plans = {};
  private server;

  /** `options` are smtp-server's. */
  async start(options = {}) {
    this.server = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      // As Google's relay does, it turns away a client that gives no name of its own.
      onMailFrom: (_address, { hostNameAppearsAs }, done) => {
        if (hostNameAppearsAs === '[127.0.0.1]') return done(refusal(421));
        return this.silences-- > 0 ? this.emit('silent') : done();
      },
      onConnect: (_session, done) => this.pauseAt('greeting', done),
      onClose: () => this.emit('closed'),
      onRcptTo: ({ address }, _session, done) => {
        this.attempts.push(address);
        const code = this.plans[address]?.[0];
        done(parseInt(code) >= 400 ? refusal(this.plans[address].shift()) : undefined);
      },
      onData: async (stream, { envelope, secure, hostNameAppearsAs: greeting }, done) => {
        const to = envelope.rcptTo.map(({ address }) => address);
        this.received.push({ ...(await simpleParser(stream)), to, secure, greeting });
        this.emit('received');
        this.pauseAt('end', done);
      },
      ...options,
    });
    this.server.on('error', () => undefined);
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.server.address().port;
    return this;
  }

  stop() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  hangUp() {
    for (const connection of this.server.connections) connection.close();
  }

  /** Answers whoever is waiting, and is quick from now on. */
  answer() {
    this.slowAt = null;
    for (const done of this.waiting.splice(0)) done();
  }

  private pauseAt(stage, done) {
    if (this.slowAt !== stage) return done();
    this.waiting.push(done);
    this.emit('waiting');
  }

  /** The codes, or whole replies, with which a mailbox refuses its next messages. */
  plan(address, ...codes) {
    this.plans[address] = codes;
  }

  to(address) {
    return this.received.filter(({ to }) => to.includes(address));
  }
}

const refusal = (reply) =>
  Object.assign(new Error(String(reply).slice(4) || 'Not now'), { responseCode: parseInt(reply) });
