import type { PositionError } from '../../core/typedPosition';
import type { LinkError } from '../../saved/link';

export function positionError(error: PositionError): string {
  switch (error.code) {
    case 'empty':
      return '还没有输入。请列出套着的环，如 3 2 1。';
    case 'tooLong':
      return `内容超过 ${error.limit} 个字符，太长了。`;
    case 'wrongLength':
      return `输入了 ${error.digits} 位，但现在有 ${error.rings} 个环。${error.digits === 1 ? '全部取下请写“off”。' : '每个环要对应一个 0 或 1。'}`;
    case 'tooManyDigits':
      return `输入了 ${error.digits} 位，但最多只有 9 个环。`;
    case 'badDigit':
      return `第 ${error.place} 位是 ${error.digit}。只能用 1（在框架上）和 0（已取下）。`;
    case 'noSuchRing':
      return `一共只有 ${error.rings} 个环，没有第 ${error.ring} 环。`;
    case 'ringCount':
      return `“${error.rings} 个环”说的是环数。请列出套着的环，如 3 2 1。`;
    case 'howMany':
      return `“${error.text}”像是个数。请写环号，如“第 3 环”。`;
    case 'namedTwice':
      return `第 ${error.ring} 环写了两次。`;
    case 'range':
      return `“${error.text}”是两个环还是一段？请逐个列出环号。`;
    case 'pattern':
      return `“${error.text}”是隔着数还是一段？请逐个列出环号。`;
    case 'notAPosition':
      return `看不懂“${error.text}”。请写套着的环，如 3 2 1。`;
  }
}

export function accepted(error: LinkError): string {
  if ('cause' in error) return `各环的状态。${positionError(error.cause)}`;
  if ('least' in error) return `${error.least} 到 ${error.most} 的整数。`;
  return `${new Intl.ListFormat('zh-Hans', { type: 'disjunction' }).format(error.words)}。`;
}
