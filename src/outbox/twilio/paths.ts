// The delivery's own id is in each address, because a callback can arrive before Twilio's reply
// has told us the sid.
export const statusPath = (deliveryId: string) => `/twilio/deliveries/${deliveryId}/status`;
export const keypressPath = (deliveryId: string) => `/twilio/deliveries/${deliveryId}/keypress`;
