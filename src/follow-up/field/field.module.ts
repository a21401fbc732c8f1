import { Module } from '@nestjs/common';
import { Authors } from './authors.service.js';

@Module({ providers: [Authors], exports: [Authors] })
export class FieldModule {}
