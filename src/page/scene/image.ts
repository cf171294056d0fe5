import Phaser from 'phaser';

/**
 * The only kind of object in the scene. Its canvas renderer can be simple, because the camera never moves and nothing
 * is masked, blended or nested.
 */
export class Image extends Phaser.GameObjects.Image {
  private readonly band = { top: 0, height: 0 };

  constructor(scene: Phaser.Scene, x: number, y: number, texture: string) {
    super(scene, x, y, texture);
    scene.children.add(this);
  }

  /** Shows only a horizontal band of the texture, without moving it. `top` and `height` are in pixels. */
  cropRows(top: number, height: number): void {
    Object.assign(this.band, { top, height });
    this.setCrop(0, top, this.width, height);
  }

  /**
   * Phaser calls this when it draws without WebGL. It replaces Phaser's own version, which saves and restores the
   * canvas state for each image and so costs twice as much.
   */
  renderCanvas({ currentContext: pen }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    const { scaleX: scale, rotation, width, height } = this;
    const [cos, sin] = [scale * Math.cos(rotation), scale * Math.sin(rotation)];
    const top = this.isCropped ? this.band.top : 0;
    const rows = this.isCropped ? this.band.height : height;
    const source = this.frame.source.image as CanvasImageSource;
    pen.globalAlpha = this.alpha;
    pen.setTransform(cos, sin, -sin, cos, this.x, this.y);
    pen.drawImage(source, 0, top, width, rows, -width / 2, top - height / 2, width, rows);
  }
}
