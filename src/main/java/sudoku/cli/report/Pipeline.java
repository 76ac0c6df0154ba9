package sudoku.cli.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import sudoku.cli.bank.Job;

/**
 * Runs jobs on every core and reports their findings in order. Both the jobs that wait and the
 * findings that wait are bounded, by their number and by their size.
 */
public final class Pipeline implements AutoCloseable {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /** Jobs go in groups, since handing one to a thread can cost more than running it. */
  private static final int GROUP_JOBS = 64;

  private static final int GROUP_BYTES = 32 << 10;
  private static final int MOST_GROUPS = 16 + 2 * CORES;
  private static final int MOST_BYTES = 1 << 20;

  /** A worker leaves the rest of its group for later once it has this much to print. */
  private static final int GROUP_OUTPUT = 128 << 10;

  /** Jobs that a worker has been given, and the findings of the first of them. */
  private record Group(List<Job> jobs, CompletableFuture<List<Finding>> findings) {}

  private final Function<Job, Finding> runner;
  private final Consumer<List<Finding>> report;
  private final ExecutorService workers = Executors.newFixedThreadPool(CORES);
  private final Deque<Group> running = new ArrayDeque<>();
  private final List<Job> next = new ArrayList<>();
  private long nextBytes;
  private long runningBytes;
  private long added;

  public Pipeline(Function<Job, Finding> runner, Consumer<List<Finding>> report) {
    this.runner = runner;
    this.report = report;
  }

  public void add(Job job) {
    next.add(job);
    nextBytes += job.bytes();
    // The first groups are small, so that a few hard puzzles still get a core each.
    long groupJobs = Math.min(GROUP_JOBS, ++added / GROUP_JOBS);
    if (next.size() >= groupJobs || nextBytes >= GROUP_BYTES) startNext();
    while (running.size() > MOST_GROUPS || runningBytes > MOST_BYTES || isFirstDone())
      reportFirst();
  }

  /** Waits for the jobs that are left. */
  public void finish() {
    startNext();
    while (!running.isEmpty()) reportFirst();
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }

  private boolean isFirstDone() {
    return !running.isEmpty() && running.getFirst().findings().isDone();
  }

  private void startNext() {
    running.addLast(start(List.copyOf(next)));
    runningBytes += nextBytes;
    next.clear();
    nextBytes = 0;
  }

  private Group start(List<Job> jobs) {
    return new Group(jobs, CompletableFuture.supplyAsync(() -> run(jobs), workers));
  }

  private List<Finding> run(List<Job> jobs) {
    List<Finding> findings = new ArrayList<>(jobs.size());
    long output = 0;
    for (Job job : jobs) {
      Finding finding = runner.apply(job);
      findings.add(finding);
      output += finding.output().length();
      if (output > GROUP_OUTPUT) break;
    }
    return findings;
  }

  private void reportFirst() {
    Group first = running.removeFirst();
    List<Job> jobs = first.jobs();
    List<Finding> findings = first.findings().join();
    for (Job done : jobs.subList(0, findings.size())) runningBytes -= done.bytes();
    if (findings.size() < jobs.size())
      running.addFirst(start(jobs.subList(findings.size(), jobs.size())));
    report.accept(findings);
  }
}
