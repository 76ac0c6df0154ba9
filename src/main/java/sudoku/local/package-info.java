/**
 * Internal. The jar's command line, which starts at {@link sudoku.local.Main}.
 *
 * <p>With no command it serves: {@code LocalGateway} plays API Gateway on the loopback address.
 * {@code CheckCommand} checks files instead. {@code Inputs} turns them into jobs, {@code Pipeline}
 * runs those on every core, and {@code Report} prints each {@code Finding} in order.
 */
package sudoku.local;
