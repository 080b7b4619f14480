// Runs Terraform's checks on terraform/. The test files are in test/fixtures/reference, so users do not receive them.
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startProcess } from '../../lab/tree.ts';
import { addonCatalog, fixtureDirectory } from './reference-addons.ts';
import { copyDeployment, lintDeployment, testComponent, validateComponent } from './terraform-checks.ts';

/** Declares the tests, in the caller's `describe`. */
export function defineReferenceTests() {
  const deployment = copyDeployment('terraform');
  afterAll(() => rmSync(deployment, { recursive: true, force: true }));

  test('fmt and tflint pass', () => lintDeployment(deployment));

  test('every chart has values, and every policy a service account', () => {
    const listBaseNames = (directory) =>
      readdirSync(join(deployment, 'addons', directory)).map((file) => file.split('.')[0]);
    expect(listBaseNames('values').sort()).toEqual(Object.keys(addonCatalog));
    for (const name of listBaseNames('policies')) expect(addonCatalog[name]).toHaveProperty('service_account');
  });

  describe.each(['infra', 'cluster', 'nodes', 'addons'])('%s', (name) => {
    const component = join(deployment, name);

    // A mock provider replaces the provider block, so `terraform test` cannot check this setting.
    test('passes use_fips_endpoint to the provider', () => {
      const setting = /^provider "aws" \{[^}]*use_fips_endpoint = (local\.fips|var\.use_fips_endpoint)$/m;
      expect(readFileSync(join(component, 'main.tf'), 'utf8')).toMatch(setting);
    });

    test('is valid for OpenTofu', () => validateComponent(component, 'tofu'));

    test('is valid for Terraform, and every switch works', async () => {
      await validateComponent(component);
      cpSync(join(fixtureDirectory, name, 'switches.tftest.hcl'), join(component, 'switches.tftest.hcl'));
      // The default tfvars must not require network access to Kubernetes.
      await testComponent(component, name === 'addons' ? ['-var-file=../addons.tfvars'] : []);
    });

    // A test run takes seconds with the AWS provider, even when mocked, and milliseconds without it.
    test.each(['terraform', 'tofu'])(
      '%s rejects each invalid value, and accepts the committed tfvars',
      async (tool) => {
        const variablesOnlyDirectory = join(deployment, `${name}-${tool}`);
        const filter = (file) => file === component || /\/(variables\.tf|catalogue\.yaml)$/.test(file);
        cpSync(component, variablesOnlyDirectory, { recursive: true, filter });
        cpSync(
          join(fixtureDirectory, name, 'validations.tftest.hcl'),
          join(variablesOnlyDirectory, 'validations.tftest.hcl'),
        );
        await testComponent(variablesOnlyDirectory, [], tool);
        const { code, all } = await startProcess(
          tool,
          ['plan', '-no-color', `-var-file=../${name}.tfvars`],
          variablesOnlyDirectory,
        ).finished;
        expect({ code, all }).toEqual({ code: 0, all: expect.not.stringContaining('Warning') });
      },
    );
  });
}
