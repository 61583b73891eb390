(* A Frama-C plug-in, which proves a user's file. It turns what WP's model leaves out into goals,
   refuses the rest, and has WP prove each function. docs/gate.md describes the checks. It also
   describes a file for running its contracts, which is running.ml's work. *)

open Cil_types

let note_assumptions () =
  let note kf =
    match Untyped.original kf with
    | Some "overwrite" -> ()
    | Some name -> Finding.assume ~own:false "libc function" name
    | None when Code.is_library kf -> Finding.assume ~own:false "library function" (Code.name kf)
    | None when Code.is_libc kf -> Finding.assume ~own:false "libc function" (Code.name kf)
    | None when Code.is_bodiless kf -> Finding.assume ~own:true "bodiless function" (Code.name kf)
    | None -> ()
  in
  if Request.heap_is_replaced then Finding.assume ~own:true "allocator" "HF_REALLOC";
  let is_outside kf = not (Code.is_library kf) in
  List.iter note
    (List.concat_map Code.callees (Code.own ()) @ List.filter is_outside (Refusals.assumed ()))

(* The order matters. Checks read the program as it was written. Run-time errors are looked for in
   the user's statements alone, and after \valid has its new meaning in all but those goals. *)
let prepare () =
  let variables = Code.writable_variables () in
  (* WP would otherwise assume, unchecked, that no pointer reaches them. *)
  List.iter (fun v -> v.vaddrof <- true) variables;
  Wp.Wp_parameters.InHeap.set (Datatype.String.Set.of_list (List.map (fun v -> v.vname) variables));
  Untyped.type_calls ();
  Refusals.check ();
  note_assumptions ();
  Lifetimes.survey ();
  Sequencing.check ();
  List.iter Insert.flatten (Code.proved ());
  List.iter Hooks.choose_clauses (Code.hooks ());
  Initialization.check ();
  Callbacks.check_all ();
  List.iter Literals.tell (Code.own ());
  Sameness.rewrite ();
  List.iter Sameness.advise (Code.own ());
  Lifetimes.redefine_valid ();
  List.iter Lifetimes.check_accesses (Code.proved ());
  List.iter Remainders.check (Code.proved ());
  List.iter !Db.RteGen.annotate_kf (Code.proved ());
  List.iter Frames.rewrite
    (List.sort_uniq Kernel_function.compare (Code.own () @ Code.all_callees ()));
  List.iter Allocators.add_effects (Code.own ());
  List.iter Lifetimes.tell_what_lasts (Code.proved ());
  Definitions.check ();
  Contradictions.among_axioms ();
  Wp.Conditions.at_closure Sequents.mend

let describe (job : Jobs.t) =
  let advice = List.rev_map (fun text -> `String text) (Hashtbl.find_all Finding.advice job.name) in
  `Assoc ([ ("name", `String job.name); ("key", `String job.key);
            ("is_function", `Bool job.is_function); ("advice", `List advice) ]
          @ Finding.place job.place)

(* What the proof takes for granted of each type, in C, for the compiler to confirm. *)
let layouts () =
  let layout name typ =
    let sign =
      if Cil.isIntegralType typ then
        Printf.sprintf " && ((%s)-1 < 0) == %d" name
          (Bool.to_int (Cil.isSignedInteger typ))
      else ""
    in
    match Cil.bytesSizeOf typ with
    | size -> Some (name, `String (Printf.sprintf "sizeof(%s) == %d%s" name size sign))
    | exception Cil.SizeOfError _ -> None
  in
  let of_global = function
    | GType ({ ttype; tname; _ }, loc)
      when Cil.isArithmeticType ttype || (Code.is_users loc && Code.fields ttype <> []) ->
        layout tname ttype
    | GCompTag (comp, loc) when Code.is_users loc && comp.cstruct && comp.corig_name <> "" ->
        layout ("struct " ^ comp.corig_name) (TComp (comp, []))
    | GEnumTag (info, loc) when Code.is_users loc && info.eorig_name <> "" ->
        layout ("enum " ^ info.eorig_name) (TEnum (info, []))
    | _ -> None
  in
  List.filter_map Fun.id [ layout "char" Cil.charType; layout "long" Cil.longType ]
  @ List.filter_map of_global (Code.globals ())

(* For lean/main.ml, which sees only what Why3 writes. *)
let name_own_words () =
  let own = function
    | Dfun_or_pred (info, loc) when Code.is_users loc && info.l_type <> None ->
        Some (Wp.Lang.logic_id info)
    | _ -> None
  in
  Unix.putenv "HOLDFAST_OWN_WORDS"
    (String.concat " " (List.filter_map own (Formula.declarations ())))

let prove () =
  prepare ();
  let jobs = Jobs.all () in
  let share = List.filteri (fun i _ -> i mod Request.shards = Request.shard) jobs in
  let assumed (kind, name, own) =
    `Assoc [ ("kind", `String kind); ("name", `String name); ("own", `Bool own) ]
  in
  Json.save_file (Filename.concat Request.out "plan.json")
    (`Assoc [ ("findings", Finding.take ());
              ("defined",
               `List
                 (List.map
                    (fun kf -> `String (Kernel_function.get_vi kf).vorig_name)
                    (Code.own ())));
              ("assumed", `List (List.map assumed (List.sort_uniq compare !Finding.assumed)));
              ("layouts", `Assoc (layouts ()));
              ("keys", `List (List.map (fun (job : Jobs.t) -> `String job.key) jobs));
              ("jobs", `List (List.map describe share)) ]);
  name_own_words ();
  Jobs.run_all share

let main () =
  Ast.compute ();
  if Request.is_for_running then Running.main () else prove ()

let () = Db.Main.extend main
