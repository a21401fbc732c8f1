import { type DestinationStream, type Logger, pino } from 'pino';
import { Metrics } from './metrics.js';

type Fields = Record<string, string | number | boolean | null>;

/** Tokens, e-mail addresses, phone numbers and passwords, which an error's message may quote. */
const PRIVATE =
  /[\da-f]{32,}|whsec_\S+|[^\s"'<>(/]{1,100}@[\w.-]+\.\w+|\+\d{10,15}|(?<=:\/\/)[^\s/]+(?=@)/gi;

/** JSON lines on standard error, which leaves standard output to the commands' results. */
export class Log {
  readonly metrics = new Metrics();
  private readonly logger: Logger;

  constructor(destination: DestinationStream = process.stderr) {
    this.logger = pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, destination);
  }

  info(message: string, fields: Fields): void {
    this.logger.info(fields, message);
  }

  warn(message: string, fields: Fields = {}): void {
    this.logger.warn(fields, message);
  }

  /** Logs the stack alone: whole errors carry Twilio's credentials or a query's parameters. */
  error(message: string, error: unknown, fields: Fields = {}): void {
    const cause = error instanceof Error ? error.stack : String(error);
    this.logger.error(
      { ...fields, cause: cause?.slice(0, 5000).replace(PRIVATE, '[withheld]') },
      message,
    );
  }
}
