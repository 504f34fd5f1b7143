package dev.referent.chinese.internal.phrases;

import dev.referent.chinese.internal.lexicon.SemanticClass;
import java.util.HashMap;
import java.util.Map;

/**
 * The classes of common endings of noun phrases. They outrank the gazetteer, whose classes come
 * through English glosses and take a university for its people or a hospital for its building.
 */
final class Endings {
  private static final int LONGEST = 3;
  private static final Map<String, SemanticClass> CLASSES = new HashMap<>();

  static {
    put(
        SemanticClass.PER,
        "者 员 人 们 长 师 手 生 民 迷 士 官 徒 星 角色 之一 专家 作家 学家 画家 术家 乐家 治家 业家 女性 男性 众 干部 前锋 中锋 家庭 家族");
    put(
        SemanticClass.ORG,
        "公司 集团 企业 大学 学院 学校 中学 小学 学堂 校 医院 法院 议院 银行 政府 党 队 乐团 剧团 军 警方 局 署 部 会 社 电视台 电台 报 周刊 杂志 频道 媒体 网站 机构 机关 单位 组织 厂 品牌 联盟 研究所 事务所 工作室 实验室 航空 厂商 小组");
    put(SemanticClass.GPE, "国 省 市 县 郡 州 镇 乡 村 朝 区 国家 首都 欧盟");
    put(
        SemanticClass.LOC,
        "地区 洲 山 河 江 湖 洋 岛 湾 海峡 山脉 流域 区域 地带 东部 西部 南部 北部 中部 地球 太阳 月球 行星 恒星 彗星 火星 木星 土星 金星 水星");
    put(SemanticClass.FAC, "路 街 桥 站 楼 馆 园 场 室 房 屋 殿 寺 庙 宫 塔 线 店 超市 大厦");
    put(SemanticClass.VEH, "车 船 舰 艇 飞机 客机 战机 卫星");
    put(SemanticClass.WEA, "枪 炮 导弹 炸弹 刀 剑");
  }

  private Endings() {}

  /** By the longest listed ending. */
  static SemanticClass classOf(String phrase) {
    for (int length = Math.min(LONGEST, phrase.length()); length >= 1; length--) {
      SemanticClass found = CLASSES.get(phrase.substring(phrase.length() - length));
      if (found != null) {
        return found;
      }
    }
    return SemanticClass.UNKNOWN;
  }

  private static void put(SemanticClass semanticClass, String endings) {
    for (String ending : endings.split(" ", -1)) {
      CLASSES.put(ending, semanticClass);
    }
  }

  static boolean isListed(String noun) {
    return CLASSES.containsKey(noun);
  }
}
