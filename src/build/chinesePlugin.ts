// Only the Simplified dictionary is written. Importing it with "?traditional" converts it.

import { Converter } from 'opencc-js';
import type { Plugin } from 'vite';

const convert = Converter({ from: 'cn', to: 'twp' });

/**
 * Where OpenCC's word is not Taiwan's. Each is long enough not to match across two other words.
 * test/build/traditional.txt holds the result for review.
 */
const OVERRIDES = `
  “→「 ”→」 幫助→說明 手柄→握把 杆→桿 最好成績→最佳成績 重置→重設 倒序→反轉 這臺→這台
  耗時→費時 撤銷→復原 拖動→拖曳 當前→目前 恢復→還原 應用裡→應用程式裡 日誌→記錄
  選中→選取 映象→鏡像 快捷鍵→快速鍵 振動→震動 空格→空白鍵 念出→唸出 
  隻有→只有 過程→程序  進位制位取反→進位數字反過來 進位制→進位 死衚衕→死路
  成一列→成一線 每行是→每列是 新增→加入 並在一起→併在一起`
  .trim()
  .split(/\s+/)
  .map((pair) => pair.split('→'));

export function traditional(text: string): string {
  return OVERRIDES.reduce((done, [from = '', to = '']) => done.replaceAll(from, to), convert(text));
}

/** A line must not break between a number and 第 or its measure word. */
function unbroken(text: string): string {
  return text.replace(/(?<=第) | (?=[环个步次秒])/g, '\u00a0');
}

export function chinesePlugin(): Plugin {
  return {
    name: 'chinese',
    enforce: 'pre',
    transform(code, id): string | null {
      if (!id.includes('/src/i18n/zhHans')) return null;
      if (!id.endsWith('?traditional')) return unbroken(code);
      return traditional(unbroken(code)).replace(
        /(?<=^import \{[^}]*\} from '[^']+)'/gm,
        "?traditional'",
      );
    },
  };
}
