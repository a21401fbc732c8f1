import { type DestinationStream, type Logger, pino } from 'pino';

type Fields = Record<string, string | number | boolean | null>;

/** JSON lines on standard error, which leaves standard output to the commands' results. */
export class Log {
  private readonly logger: Logger;

  constructor(destination: DestinationStream = process.stderr) {
    this.logger = pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, destination);
  }

  warn(message: string, fields: Fields = {}): void {
    this.logger.warn(fields, message);
  }

  /** Logs the stack alone: whole errors carry Twilio's credentials or a query's parameters. */
  error(message: string, error: unknown, fields: Fields = {}): void {
    const cause = error instanceof Error ? error.stack : String(error);
    this.logger.error({ ...fields, cause }, message);
  }
}
