import { createParamDecorator, Injectable, type PipeTransform } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { Request } from 'express';
import type { Staff } from '../../platform/auth/staff.js';
import { plainText } from '../../platform/text/plain-text.js';
import type { Town } from '../rulebook/town.js';
import { Directory } from './directory.service.js';

/** A route's `:town` as it was typed, who is asking, and what they sent. */
export interface TownRequest {
  town: string;
  staff: Staff;
  body?: unknown;
}

/** Swagger lists only the path parameters that `@Param` reads. */
const documentTown: ParameterDecorator = (target, method = '') => {
  const descriptor = Object.getOwnPropertyDescriptor(target, method) ?? {};
  ApiParam({ name: 'town', type: String })(target, method, descriptor);
};

/** For a route that only staff may use. */
export const ForTown = createParamDecorator(
  (_: unknown, context): TownRequest => {
    const request = context.switchToHttp().getRequest<Request & { staff: Staff }>();
    const { params, staff } = request;
    return { town: plainText(String(params.town)), staff, body: request.body };
  },
  [documentTown],
);

@Injectable()
class ServedTownPipe implements PipeTransform {
  constructor(private readonly directory: Directory) {}

  transform({ staff, town }: TownRequest): Town {
    return this.directory.servedBy(staff, town);
  }
}

/** The town that a route's `:town` names, which must be one of the caller's own. */
export const ServedTown = () => ForTown(ServedTownPipe);
