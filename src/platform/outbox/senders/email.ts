import { createTransport } from 'nodemailer';
import { isLoopback, type MailSettings } from '../../settings/settings.js';
import type { Outcome } from '../outcome.js';
import { SEND_TIMEOUT, type SendJob } from '../send-job.js';
import type { Sender } from './sender.js';

export class EmailSender implements Sender {
  private readonly transport;

  constructor(
    private readonly mail: MailSettings,
    private readonly publicUrl: string,
  ) {
    const local = isLoopback(mail.url);
    this.transport = createTransport({
      url: mail.url,
      // Otherwise it sends in the clear whenever STARTTLS is not offered.
      requireTLS: !local,
      // A relay on this machine seldom has a certificate for 127.0.0.1, and needs none.
      tls: { rejectUnauthorized: !local },
      connectionTimeout: SEND_TIMEOUT,
      greetingTimeout: SEND_TIMEOUT,
      socketTimeout: SEND_TIMEOUT,
    });
  }

  async send(job: SendJob, deadline: AbortSignal): Promise<Outcome> {
    try {
      await this.transport.sendMail({
        from: this.mail.from,
        // One recipient, since a partly rejected message resolves as a success.
        to: { name: job.to.name, address: job.to.address },
        // The same on every attempt, so that mail systems can drop a duplicate.
        messageId: `<${job.id}@${new URL(this.publicUrl).hostname}>`,
        subject: job.message.subject,
        text: job.message.body,
        priority: job.urgent ? 'high' : 'normal',
        headers: { 'Auto-Submitted': 'auto-generated' },
        signal: deadline,
      });
      return { status: 'sent', addressWorks: true };
    } catch (error) {
      const { responseCode = 0, message } = error as Error & { responseCode?: number };
      if (responseCode < 500) throw error;
      return { status: 'failed', problem: message, flag: 'broken' };
    }
  }
}
