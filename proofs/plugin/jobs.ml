(* Splits the proof into jobs. Each runs in a process of its own, so its result depends on no other,
   and is remembered by all that it reads. *)

open Cil_types

type t = {
  name : string;
  is_function : bool;  (* Whether it proves a function of the user's. *)
  place : location;
  key : string;
  run : unit -> Goals.tally;
}

let keep_lemmas wanted =
  let is_kept = function GAnnot ((Dlemma _ as a), _) -> List.memq a wanted | _ -> true in
  let file = Ast.get () in
  file.globals <- List.filter is_kept file.globals

(* [read] visits what the job is about, and [lemmas] chooses among those that it may use. *)
let job ?(is_function = false) ?(lemmas = Fun.id) name place read run =
  let print = Fingerprint.start () in
  let reader = new Fingerprint.reader print in
  Buffer.add_string print.text name;
  read reader;
  let used = lemmas (Fingerprint.lemmas_for print) in
  List.iter reader#annotation used;
  { name; is_function; place; key = Fingerprint.key print;
    run = (fun () -> keep_lemmas used; run ()) }

let of_function kf =
  let name = Code.name kf in
  (* Whether a call must lower a measure depends on the bodies of others. *)
  let cycle = List.filter (fun other -> List.memq kf (Code.reached other)) (Code.reached kf) in
  let read reader = reader#definition kf; List.iter reader#contract cycle in
  let cycle_names = String.concat " " (List.map Code.name cycle) in
  let run () =
    if Code.is_own kf then Contradictions.in_function kf;
    Sequents.keep_initial_values kf;
    Sequents.keep_initialization kf;
    Wp.Wp_parameters.SmokeTests.set (Request.finds_dead_code && Code.is_own kf);
    let tally =
      if Code.is_own kf then Goals.judge ~within:name (Goals.of_function kf)
      else
        Goals.judge ~within:(fst (Hooks.where name)) ~describe:(Hooks.describe kf)
          (Goals.of_function kf)
    in
    Goals.report_ignored kf;
    tally
  in
  let made = job ~is_function:(Code.is_own kf) name (Code.place kf) read run in
  { made with key = Digest.to_hex (Digest.string (made.key ^ cycle_names)) }

let of_assumed kf =
  let run () =
    let probe = Contradictions.caller kf in
    Goals.judge ~within:(Code.name kf) (List.filter Goals.is_search (Goals.of_function probe))
  in
  job (Code.name kf) (Code.place kf) (fun reader -> reader#contract kf) run

let of_lemma declaration =
  match declaration with
  | Dlemma (name, _, _, { tp_kind = Assert | Check; _ }, _, loc)
    when Code.is_users loc || Hooks.law name <> None ->
      let run () =
        let goals = Goals.of_property (List.hd (Property.ip_of_global_annotation declaration)) in
        match Hooks.law name with
        | Some (caller, text) ->
            let macro, loc = Hooks.where caller in
            Goals.judge ~within:macro ~describe:(fun _ _ -> (loc, text)) goals
        | None -> Goals.judge ~within:"" goals
      in
      let is_about_a_definition = String.starts_with ~prefix:Definitions.lemma_prefix name in
      (* A lemma may use those before it, and one about a definition none: they may rest on it. *)
      let lemmas all =
        let rec before = function
          | [] -> []
          | a :: rest -> if a == declaration then [] else a :: before rest
        in
        let earlier = if is_about_a_definition then [] else before (Formula.declarations ()) in
        List.filter (fun a -> List.memq a earlier) all @ [ declaration ]
      in
      (* In an axiomatic, it also has that one's axioms. *)
      let read reader =
        let holds = function
          | GAnnot ((Daxiomatic (_, inside, _, _) as a), _) when List.memq declaration inside ->
              reader#annotation a
          | _ -> ()
        in
        reader#annotation declaration;
        List.iter holds (Code.globals ())
      in
      Some (job ~lemmas name loc read run)
  | _ -> None

let all () =
  let is_chosen kf =
    Request.functions = [] || Code.is_hook kf || List.mem (Code.name kf) Request.functions
  in
  let can_be_proved kf = Refusals.goto_loop kf = None in
  let assumed =
    List.filter
      (fun kf -> Code.is_bodiless kf && Contradictions.can_be_called kf)
      (Refusals.assumed ())
  in
  let own, hooks = List.partition Code.is_own (List.filter is_chosen (Code.proved ())) in
  List.map of_function (List.filter can_be_proved (own @ hooks))
  @ List.filter_map of_lemma (Formula.declarations ())
  @ List.map of_assumed assumed

(* ---- Running them ---- *)

let result_file job = Filename.concat Request.out (job.key ^ ".json")
let is_remembered job = Sys.file_exists (Filename.concat Request.cache (job.key ^ ".json"))

let work job =
  let log =
    Unix.openfile (Filename.concat Request.out (job.key ^ ".log")) [ O_WRONLY; O_CREAT ] 0o644
  in
  List.iter (Unix.dup2 log) [ Unix.stdout; Unix.stderr ];
  let none = { Goals.goals = 0; proved = 0; most_steps = 0; hardest = ""; searches = 0 } in
  let tally =
    try job.run () with
    | Log.AbortError _ -> Finding.add Ignored job.place ~within:job.name "WP cannot read this"; none
    | Log.FeatureRequest (_, _, why) ->
        Finding.add Ignored job.place ~within:job.name "WP cannot read this: %s" why;
        none
  in
  Json.save_file (result_file job)
    (`Assoc [ ("findings", Finding.take ()); ("goals", `Int tally.goals);
              ("proved", `Int tally.proved); ("most_steps", `Int tally.most_steps);
              ("hardest_goal", `String tally.hardest); ("smoke_tests", `Int tally.searches) ])

(* The command takes a result that is missing for a tool that died. *)
let run_all jobs =
  let running = ref 0 in
  let wait () = ignore (Unix.wait ()); decr running in
  let start job =
    if !running >= Request.processes then wait ();
    ignore (Process.start (fun () -> work job));
    incr running
  in
  List.iter start (List.filter (fun job -> not (is_remembered job)) jobs);
  while !running > 0 do wait () done
