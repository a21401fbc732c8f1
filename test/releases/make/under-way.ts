import { perform } from '../../../src/cli/tasks.js';
import { newest } from './history.js';

const RESIDENT = '+14135550181';

/** Twelve minutes of a bad evening. Returns each case's reference, by the state it is left in. */
export async function alertsUnderWay(world) {
  const cases = {};
  const report = async (name, location, more = {}) => {
    const spill = await world.report({ location, ...more });
    cases[name] = spill.reference;
    return spill;
  };
  const text = async (words, media = []) => {
    await world.phones.text(RESIDENT, words, { media });
    await world.settle();
  };

  await report('onStepTwo', '20 Ash St');
  await world.jump('9m');

  await report('onStepOne', '31 Beech St');
  const partly = await report('partlyAcknowledged', '42 Chestnut St');
  await world.act(partly, 'acknowledgements', { agency: 'fire', reached: 'Engine 2' });
  const stoodDown = await report('stoodDown', '53 Dogwood St');
  await world.act(stoodDown, 'stand-down', { reason: 'Only water' });
  const standingDown = await report('standDownPending', '64 Fir St');
  const updating = await report('updatePending', '75 Hazel St');
  await report('awaitingOfficeHours', '86 Juniper St', {
    town: 'amesbury',
    material: 'grass clippings',
  });
  // Its photo cannot be fetched, and so is still waited for.
  await text('diesel at 97 Larch St', [`${world.phones.url}/photo`]);
  const afresh = await newest(world);
  cases.pagedAfresh = afresh.reference;
  await world.act(afresh, 'acknowledgements', { agency: 'police' });
  await world.jump('1m');
  await text('chlorine cloud at 90 Meadow St');
  await world.jump('2m');

  // The clock stands still from here on, so nothing that fails is tried again.
  world.receivers.plan('police', 503);
  await world.act(standingDown, 'stand-down', { reason: 'False alarm' });
  world.receivers.plan('police', 503);
  await world.act(updating, 'corrections', {
    fact: 'material',
    value: 'kerosene',
    reason: 'Seen on site',
  });
  world.receivers.plan('fire', 503);
  world.phones.mishaps = [500];
  await report('firstMessagesPending', '108 Maple St');
  await report('callRinging', '119 Oak St', { town: 'amesbury' });
  cases.drill = await perform(world.app, 'drill start', { town: 'chicopee', lasts: 300_000 });
  await world.settle();
  return cases;
}
