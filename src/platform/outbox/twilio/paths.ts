// Our own id for the transmission is in each address, because a callback can arrive before
// Twilio's reply has told us the sid.
export const statusPath = (id: string) => `/twilio/sent/${id}/status`;
export const keypressPath = (id: string) => `/twilio/sent/${id}/keypress`;

/** Otherwise Twilio retries only a failed connection, and a 500 or a slow reply loses the request. */
export const withRetries = (url: string) => `${url}#rc=3&rp=ct,rt,5xx`;
