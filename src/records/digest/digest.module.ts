import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { DigestController } from './digest.controller.js';
import { Digests } from './digests.job.js';

@Module({
  imports: [CasesModule],
  controllers: [DigestController],
  providers: [Digests],
})
export class DigestModule {}
