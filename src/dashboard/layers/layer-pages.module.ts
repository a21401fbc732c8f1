import { Module } from '@nestjs/common';
import { DirectoryModule } from '../../directory/directory.module.js';
import { LayersModule } from '../../exchange/layers/layers.module.js';
import { LayersController } from './layers.controller.js';

@Module({ imports: [DirectoryModule, LayersModule], controllers: [LayersController] })
export class LayerPagesModule {}
