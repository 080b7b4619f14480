import { buildErrorReply, buildJsonReply, type Call, type Json, type Reply } from './call.ts';
import { computeAmiId } from './eks/catalog.ts';
import type { FakeEks } from './eks/state.ts';

const amazonLinuxPattern =
  /^\/aws\/service\/eks\/optimized-ami\/([\d.]+)\/amazon-linux-(2023\/(?:x86_64\/(?:standard|nvidia|neuron)|arm64\/(?:standard|nvidia))|2(?:-gpu|-arm64)?)\/recommended\/(release_version|image_id)$/;
const bottlerocketPattern =
  /^\/aws\/service\/bottlerocket\/aws-k8s-([\d.]+)(?:-nvidia)?(?:-fips)?\/(?:x86_64|arm64)\/latest\/(image_version|image_id)$/;

function getParameterValue(eks: FakeEks, name: string): string | undefined {
  const [, version = '', variant = '', field] = amazonLinuxPattern.exec(name) ?? [];
  const [, bottlerocketVersion, bottlerocketField] = bottlerocketPattern.exec(name) ?? [];
  const amiType = bottlerocketVersion ? 'BOTTLEROCKET_' : variant.startsWith('2023') ? 'AL2023_' : 'AL2_';
  const release = eks.listReleases(amiType, bottlerocketVersion ?? version).at(-1);
  return release && (field ?? bottlerocketField) === 'image_id' ? computeAmiId(name + release) : release;
}

/** Serves the public parameters for recommended AMIs. Returns undefined for other SSM calls, which moto handles. */
export function handleSsmCall(eks: FakeEks, call: Call): Reply | undefined {
  if (call.service !== 'ssm' || !/^GetParameters?$/.test(call.operation)) return undefined;
  const names: string[] = call.input.Names ?? [call.input.Name];
  if (!names.every((name) => /^\/aws\/service\/(eks|bottlerocket)\//.test(name))) return undefined;

  const parameters = names.map((Name): Json => {
    const ARN = `arn:aws:ssm:${call.region}::parameter${Name}`;
    return { Name, ARN, Type: 'String', DataType: 'text', Version: 1, Value: getParameterValue(eks, Name) };
  });
  const existingParameters = parameters.filter(({ Value }) => Value);
  if (call.operation === 'GetParameter') {
    return existingParameters[0]
      ? buildJsonReply({ Parameter: existingParameters[0] })
      : buildErrorReply(call, 400, 'ParameterNotFound');
  }
  return buildJsonReply({
    Parameters: existingParameters,
    InvalidParameters: parameters.filter(({ Value }) => !Value).map(({ Name }) => Name),
  });
}
