import type { Plugin } from 'vite';

/**
 * Files of Phaser's source that its core requires, but only calls for things that this game never does. The scene has
 * images on plain textures and nothing else. `phaser-parts.cjs` lists the parts that it does use.
 */
const UNUSED = [
  // Filters, and the shaders that come with them.
  '(renderer/webgl/renderNodes/)?filters/\\w+',
  // WebGL's drawing of lights, shapes, meshes, tiles and render textures.
  'renderer/webgl/renderNodes/BatchHandler(PointLight|Shape|Strip|TileSprite|Tri)',
  'renderer/webgl/renderNodes/(DrawLine|DynamicTextureHandler|FillPath|FillTri|StrokePath)',
  'renderer/webgl/renderNodes/\\w+/\\w+(MeshToQuad|Stamp|Tile\\w*|Vertex)',
  'textures/DynamicTexture',
  // Atlases, sprite sheets and compressed textures.
  'textures/parsers/(AtlasXML|JSON\\w+|KTXParser|PCT\\w*|PVRParser|SpriteSheet\\w*|UnityYAML)',
  // Noise, and rotation in three dimensions.
  'math/(Hash\\w*|Euler|Quaternion|Matrix3|RotateVec3)',
];

/** Bundles each of those files as `null`, which takes about a quarter off Phaser's download. */
export const withoutUnusedPhaser: Plugin = {
  name: 'without-unused-phaser',
  apply: 'build',
  load: {
    filter: { id: new RegExp(`/node_modules/phaser/src/(${UNUSED.join('|')})\\.js$`) },
    handler: () => 'module.exports = null;',
  },
};
