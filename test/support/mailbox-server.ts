import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import hoodiecrow from 'hoodiecrow-imap';
import { SMTPServer } from 'smtp-server';

export const MAILBOX = 'replies@example.org';

/** The town's mail system: what its SMTP server takes, its IMAP server holds. */
export class MailboxServer {
  password = 'p@ss/word';
  port = 0;
  smtpPort = 0;
  /** Every command that a client has sent. */
  commands = '';
  imap;
  private smtp;
  private sockets = new Set();

  constructor(private clock) {}

  async start(options = {}) {
    this.imap = hoodiecrow({
      plugins: ['SASL-IR', 'XOAUTH2'],
      users: { [MAILBOX]: { password: this.password } },
      storage: { INBOX: {}, '': { separator: '/' } },
      ...options,
    });
    this.imap.server.on('connection', (socket) => {
      this.sockets.add(socket.setNoDelay());
      socket.on('data', (data) => (this.commands += data));
    });
    await this.listen();
    this.smtp = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onData: async (stream, _session, done) => {
        const stamp = `Received: from outside by mx.example.org; ${this.clock.now().toUTCString()}\r\n`;
        this.put(stamp + (await buffer(stream)).toString('latin1'));
        done();
      },
    });
    await once(this.smtp.listen(0, '127.0.0.1'), 'listening');
    this.smtpPort = this.smtp.server.address().port;
    return this;
  }

  get env() {
    const user = [MAILBOX, this.password].map(encodeURIComponent).join(':');
    return { IMAP_URL: `imap://${user}@127.0.0.1:${this.port}` };
  }

  get inbox() {
    return this.imap.getMailbox('INBOX');
  }

  put(raw, arrivedAt = this.clock.now(), flags = []) {
    this.imap.appendMessage('INBOX', flags, arrivedAt, raw);
    return this.inbox.messages.at(-1);
  }

  async listen() {
    await once(this.imap.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.imap.server.address().port;
  }

  /** Mail is still taken, and cannot be read. */
  goDown() {
    for (const socket of this.sockets) socket.destroy();
    return new Promise((resolve) => this.imap.close(resolve));
  }

  async stop() {
    await this.goDown();
    await new Promise((resolve) => this.smtp.close(resolve));
  }
}
