import twilio, { type Twilio } from 'twilio';
import type RequestClient from 'twilio/lib/base/RequestClient.js';
import type { TwilioSettings } from '../../settings/settings.js';
import { SEND_TIMEOUT } from '../send-job.js';

/** The SDK has no setting for its server's address, so this puts `TWILIO_API_URL` in its place. */
class ConfiguredServer extends twilio.RequestClient {
  constructor(private readonly apiUrl: string) {
    super({ timeout: SEND_TIMEOUT });
  }

  override request<T>(options: RequestClient.RequestOptions<T>) {
    const { pathname, search } = new URL(options.uri);
    return super.request({ ...options, uri: this.apiUrl.replace(/\/$/, '') + pathname + search });
  }
}

export function twilioClient({ accountSid, authToken, apiUrl }: TwilioSettings): Twilio {
  return twilio(accountSid, authToken, { httpClient: new ConfiguredServer(apiUrl) });
}
