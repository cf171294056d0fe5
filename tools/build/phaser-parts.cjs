// The page imports this file in place of `phaser`. It holds only a game, a scene and images. The bundler cannot drop
// the rest by itself, as Phaser's parts register themselves when they load. To use another part, require it here.
require('phaser-source/events/EventEmitter');
require('phaser-source/cameras/2d/CameraManager');
require('phaser-source/gameobjects/DisplayList');
require('phaser-source/gameobjects/UpdateList');
require('phaser-source/gameobjects/GameObjectCreator');
require('phaser-source/gameobjects/GameObjectFactory');
require('phaser-source/gameobjects/image/ImageCreator');

module.exports = {
  ...require('phaser-source/const'),
  Game: require('phaser-source/core/Game'),
  GameObjects: { Image: require('phaser-source/gameobjects/image/Image') },
  Scene: require('phaser-source/scene/Scene'),
  Scale: require('phaser-source/scale/const/SCALE_MODE_CONST'),
};
