import { createParamDecorator, Injectable, type PipeTransform } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { Request } from 'express';
import type { Staff } from '../../../platform/auth/staff.js';
import { plainText } from '../../../platform/text/plain-text.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { OutfallRegister } from './outfall-register.job.js';
import type { TownOutfall } from './outfall.entity.js';

interface OutfallRequest {
  town: string;
  id: string;
  staff: Staff;
}

/** Swagger lists only the path parameters that `@Param` reads. */
const documentPath: ParameterDecorator = (target, method = '') => {
  const descriptor = Object.getOwnPropertyDescriptor(target, method) ?? {};
  for (const name of ['town', 'id']) ApiParam({ name, type: String })(target, method, descriptor);
};

const ForOutfall = createParamDecorator(
  (_: unknown, context): OutfallRequest => {
    const { params, staff } = context.switchToHttp().getRequest<Request & { staff: Staff }>();
    return { town: plainText(String(params.town)), id: plainText(String(params.id)), staff };
  },
  [documentPath],
);

@Injectable()
class OutfallPipe implements PipeTransform {
  constructor(
    private readonly register: OutfallRegister,
    private readonly directory: Directory,
  ) {}

  transform({ town, id, staff }: OutfallRequest): Promise<TownOutfall> {
    return this.register.find(this.directory.servedBy(staff, town), id);
  }
}

/** The outfall that a route's `:town` and `:id` name, in one of the caller's own towns. */
export const FoundOutfall = () => ForOutfall(OutfallPipe);
