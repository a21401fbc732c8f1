import { Global, Module } from '@nestjs/common';
import { Attachments } from './attachments.service.js';
import { PhotosController } from './photos.controller.js';

@Global()
@Module({ controllers: [PhotosController], providers: [Attachments], exports: [Attachments] })
export class AttachmentsModule {}
