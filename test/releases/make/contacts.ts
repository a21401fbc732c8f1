import { HOTLINE } from '../../support/phone-network.js';
import { step } from '../../support/world.js';

/**
 * Only Amesbury takes calls, and only one Chicopee phone is on a first step, so that a mishap
 * planned for the phone network meets a known message.
 */
export function contactsFor(receivers) {
  const system = (name, more) => ({ ...receivers.contact(name), ...more });
  const onlySystem = (name) => [step('24h', system(name))];
  return {
    chicopee: {
      town: 'chicopee',
      hotline: HOTLINE,
      operator: [system('operator')],
      agencies: {
        fire: [
          step('10m', system('fire'), { name: 'Fire dispatch', sms: '413-555-0101' }),
          step('30m', { name: 'Fire chief', sms: '413-555-0102' }),
          step('24h', system('mutual-aid')),
        ],
        police: [step('10m', system('police')), step('24h', system('sergeant'))],
        dpw: [
          step('24h', {
            name: 'Stormwater coordinator',
            email: 'dpw@example.org',
            off: [{ from: '2027-02-15', to: '2027-02-19' }],
          }),
        ],
        health: [step('24h', system('health', { format: 'cap' }))],
      },
    },
    amesbury: {
      town: 'amesbury',
      operator: [system('operator')],
      agencies: {
        fire: [step('24h', { name: 'Amesbury fire', voice: '978-555-0111' })],
        police: onlySystem('amesbury-police'),
        dpw: [step('24h', { name: 'Amesbury DPW', sms: '978-555-0112' })],
        health: [step('24h', system('amesbury-health', { format: 'slack' }))],
      },
    },
  };
}
