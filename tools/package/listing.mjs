// The words for a portal's submission form, in each of the game's languages.
import { credit, gameName } from "../../web/services/branding.js";

/** In characters: short enough for every form that these are pasted into. */
export const LIMITS = { Title: 35, Tagline: 80, Description: 500, Controls: 500, Tags: 200 };

export const LISTINGS = {
  en: {
    Title: gameName,
    Tagline: "Flip, drift and jump through storms of bullets.",
    Description:
      "Ride a stunt bike straight into a hail of bullets. Style is speed: every flip, perfect landing and near miss " +
      "makes you faster. Dodge wrecking balls, ride walls and corkscrews, and beat five giant bosses with your tricks. " +
      "Swap the bike for a rally car, a drifting kart or your own two feet across 40 levels. Then race your ghost for " +
      "gold, build your own tracks, and challenge a friend.",
    Controls:
      "Up or W: drive\nDown or S: brake\nLeft and Right, or A and D: steer\nSpace: backflip, drift or jump\n" +
      "X or J: front flip\nC or K: slow motion\nR: back to the checkpoint\nT: restart\nP: pause\n" +
      "Touch screens and gamepads work too.",
    Tags: "racing, arcade, 3d, bike, stunts, bullet hell, drift, car, kart, physics, time trial, skill, mobile",
  },
  es: {
    Title: gameName,
    Tagline: "Gira, derrapa y salta entre tormentas de balas.",
    Description:
      "Lánzate en moto contra una lluvia de balas. El estilo es velocidad: cada mortal, cada aterrizaje perfecto y cada " +
      "roce te hacen más rápido. Esquiva bolas de demolición, rueda por paredes y tirabuzones, y vence a cinco jefes " +
      "gigantes con tus trucos. Cambia la moto por un coche de rally, un kart o tus propios pies en 40 niveles. Compite " +
      "contra tu fantasma por el oro, crea tus pistas y reta a un amigo.",
    Controls:
      "Arriba o W: acelerar\nAbajo o S: frenar\nIzquierda y derecha, o A y D: girar\nEspacio: mortal atrás, derrape o salto\n" +
      "X o J: mortal adelante\nC o K: cámara lenta\nR: volver al punto de control\nT: reiniciar\nP: pausa\n" +
      "También funciona con pantalla táctil y con mando.",
    Tags: "carreras, arcade, 3d, moto, acrobacias, balas, derrapes, coche, kart, física, contrarreloj, habilidad, móvil",
  },
  zh: {
    Title: gameName,
    Tagline: "在弹幕风暴中空翻、漂移、飞跃。",
    Description:
      "骑上特技摩托，冲进枪林弹雨。风格就是速度：每一次空翻、完美落地和擦弹都会让你更快。躲开破坏球，飞驰于墙面和螺旋赛道，" +
      "用特技击败五个巨型首领。在 40 个关卡中换乘拉力赛车、漂移卡丁车，或者徒步奔跑。与自己的幽灵争夺金牌，搭建自己的赛道，向好友发起挑战。",
    Controls:
      "上或 W：加速\n下或 S：刹车\n左右或 A、D：转向\n空格：后空翻、漂移或跳跃\nX 或 J：前空翻\nC 或 K：慢动作\n" +
      "R：回到检查点\nT：重新开始\nP：暂停\n也支持触屏和手柄。",
    Tags: "赛车, 街机, 3D, 摩托, 特技, 弹幕, 漂移, 汽车, 卡丁车, 物理, 计时赛, 技巧, 手机",
  },
};

/** @param {keyof typeof LISTINGS} language */
export function listingText(language) {
  const fields = {
    ...LISTINGS[language],
    ...(credit && { Credit: credit }),
    Display: "Landscape or portrait, from 640x360; 960x540 suits an embed. Desktop, tablet and phone.",
  };
  return Object.entries(fields)
    .map(([name, text]) => `${name}\n${text}\n`)
    .join("\n");
}
