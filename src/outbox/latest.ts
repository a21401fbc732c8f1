import type { EntityManager } from 'typeorm';
import { Delivery, laneOf } from './delivery.entity.js';

/** An alert's last delivery to each address, by lane. */
export async function latestByLane(
  manager: EntityManager,
  alertId: string,
): Promise<Map<string, Delivery>> {
  const deliveries = await manager
    .createQueryBuilder(Delivery, 'delivery')
    .distinctOn(['delivery.channel', 'delivery.address'])
    .where({ alertId })
    .orderBy({ 'delivery.channel': 'ASC', 'delivery.address': 'ASC', 'delivery.seq': 'DESC' })
    .getMany();
  return new Map(deliveries.map((delivery) => [laneOf(delivery), delivery]));
}
