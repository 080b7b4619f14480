// Valid HCL edge cases for the parser, and a generator of mutations.
import * as fc from 'fast-check';

export const validSamples = [
  'a = provider::aws::arn_parse("x").region\nb = provider :: a :: f (1)\n',
  'a = [1e5, 2E+2, 1.5e-1, 1.e2, 007, -1, - - 1, !true]\n',
  'a = x.0.b[*].c.*.d.1[0]\nb = x . y [ * ] . z\n',
  'é_1 = ñ.ü-2\n日本 = { ключ = 1 }\n',
  'a = <<E\nE\nb = <<-E-1\n  x ${y} $${z} %%{w} \\q\n  E-1x\n  E-1 \nc = 1\n',
  'a = <<E\r\n${<<F\r\nE\r\nF\r\n}E\r\n"\r\nE\r\n',
  'a = f(<<E\nx\nE\n, <<É\ny\nÉ\n)\n',
  'a = "%{ if x ~} a %{~ else } b %{ endif }%{ for k, v in m }${~ v ~}%{ endfor }"\n',
  'a = "$ % $$ %% $$${x} $${ # // /* ${"}"} ${\n1 # c\n}"\n',
  'a = "\\n\\r\\t\\"\\\\\\u00e9\\U0001F600"\n',
  '/* a */ b /* c */ "d" /* e */ { // f\n  g /* h\n */ = /* i */ 1 # j\n} /* k */\n# end',
  'a {}\nb c "d" { e = 1 }\nf { g = { h = 1 } }\ni "\\"\\u0041$${" "" {\n}',
  'a = { for k, v in m : k => v... if v }\nb = [\nfor x in y :\nx\nif x\n]\nc = {\nfor k in m : k => 1\n}\n',
  'a = { b : 1, (c) = 2, "d" = 3, null = 4\n e.f = 5, in = 6, for-x = 7,\n}\n',
  'a = f(b, c...)\nd = f(\n1,\n)\ne = [1,\n]\ng = f(1...)\n',
  'a = (b\n? c ? 1 : 2\n: d)\ne = 1<2||3>=4&&5!=6%7*8/9-1\n',
  'for = 1\nif = in\ntrue = null\nnull {\n}\nx = truest.for\n',
  'a = "x"[0]\nb = [1][0]\nc = {}.d\ne = (f).g\nh = i().j\n',
];

const fragments = [
  ...'"\'\\{}[]()=,.:?*/#$%~-<!@;\n\t e1',
  '\r\n',
  '${',
  '%{',
  '<<E\n',
  '\nE\n',
  '...',
  '=>',
  'for ',
  '/*',
  '*/',
];

/** A sample in which a few characters are replaced by a fragment of syntax, or removed. */
export const editedSample = fc
  .tuple(fc.constantFrom(...validSamples), fc.noBias(fc.nat()), fc.nat(2), fc.constantFrom('', '', '', ...fragments))
  .map(([sample, position, length, fragment]) => {
    const index = position % sample.length;
    return sample.slice(0, index) + fragment + sample.slice(index + length);
  });
