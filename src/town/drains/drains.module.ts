import { Module } from '@nestjs/common';
import { Drains } from './drains.service.js';
import { LayerImports } from './layers/layer-imports.service.js';
import { LayersController } from './layers/layers.controller.js';
import { Layers } from './layers/layers.service.js';

const shared = [Drains, Layers, LayerImports];

@Module({
  controllers: [LayersController],
  providers: [...shared],
  exports: [...shared],
})
export class DrainsModule {}
